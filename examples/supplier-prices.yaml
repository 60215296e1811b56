# Needs the http connection "supplier", with GET /prices.csv and its columns sku and price, and the http connection
# "catalog", which signs in by OAuth 2 and has a graphql_path.
name: Supplier prices
description: Each week, compares a supplier's price list with your catalog. Asks about the differences, and takes over those that you leave ticked.
suggested_mandate:
  allow:
    - action: graphql.mutate
      where:
        - { arg: connection, equals: catalog }
        - { arg: query, equals: "mutation ($sku: String!, $cost: Float!) { setCost(sku: $sku, cost: $cost) { sku } }" }
        - { arg: variables.cost, at_most: 1000 }
      limits: [{ calls: 500, per: 1d }]
  connections: [supplier, catalog]
spec:
  purpose: Keep the catalog's costs the same as the supplier's prices.
  trigger: { cron: "0 6 * * 1" }
  nodes:
    - { id: sheet, node: invoke_action, action: http.get, args: { connection: supplier, path: /prices.csv } }
    - { id: rows, node: compute, value: "{{ csv.parse(steps.sheet.output.body) }}" }

    - id: catalog
      node: invoke_action
      action: graphql.query
      args:
        connection: catalog
        query: "query ($skus: [String!]!) { products(skus: $skus) { sku cost } }"
        variables: { skus: "{{ steps.rows.output.map(r, r.sku) }}" }

    - { id: ours, node: compute, value: "{{ steps.catalog.output.data.products.groupBy(p, p.sku) }}" }
    - id: found
      node: compute
      value:
        unknown: "{{ steps.rows.output.map(r, r.sku).filter(sku, !(sku in steps.ours.output)) }}"
        changed: >-
          {{ steps.rows.output.filter(r, r.sku in steps.ours.output)
          .map(r, {'sku': r.sku, 'was': steps.ours.output[r.sku][0].cost, 'now': double(r.price)})
          .filter(d, d.was != d.now) }}

    - id: any
      node: deterministic_check
      check: is_true
      subject: "{{ size(steps.found.output.changed) + size(steps.found.output.unknown) > 0 }}"
      on_fail: { complete: The prices agree }

    # A card holds 500 rows. Any others come the next time.
    - id: review
      node: wait_human
      question: "{{ size(steps.found.output.changed) }} prices differ. Take over the ticked ones?"
      details: { Not in the catalog: "{{ steps.found.output.unknown }}" }
      pick:
        items: "{{ steps.found.output.changed.slice(0, 500) }}"
        label: "{{ item.sku }}: from {{ item.was }} to {{ item.now }}"
      timeout: 5d

    - id: each
      node: for_each
      items: "{{ steps.review.output.picked }}"
      max_items: 500
      nodes:
        - id: update
          node: invoke_action
          action: graphql.mutate
          args:
            connection: catalog
            query: "mutation ($sku: String!, $cost: Float!) { setCost(sku: $sku, cost: $cost) { sku } }"
            variables: { sku: "{{ item.sku }}", cost: "{{ item.now }}" }
  autonomy: { effect_ceiling: irreversible }
  budget: { max_nodes_per_case: 510 }
