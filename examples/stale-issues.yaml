# Needs the http connection "git", with Gitea's /api/v1 as its base_url, and a label "stale" in the repository.
# From Gitea's /swagger.v1.json, import and confirm issueAddLabel and issueEditIssue.
name: Stale issues
description: Each night, lists the issues that nobody has touched in 90 days. Labels and closes those that you leave ticked.
# Each body is named whole, so that closing an issue cannot also rewrite it.
suggested_mandate:
  allow:
    - action: git.issueAddLabel
      where:
        - { arg: owner, equals: acme }
        - { arg: repo, equals: site }
        - { arg: body, equals: { labels: [stale] } }
      limits: [{ calls: 500, per: 12h }]
    - action: git.issueEditIssue
      where:
        - { arg: owner, equals: acme }
        - { arg: repo, equals: site }
        - { arg: body, equals: { state: closed } }
      limits: [{ calls: 500, per: 12h }]
  connections: [git]
spec:
  purpose: Keep the list of open issues short.
  trigger: { cron: "0 2 * * *" }
  nodes:
    - id: open
      node: invoke_action
      action: http.get
      args:
        connection: git
        path: /repos/acme/site/issues
        query: { state: open, type: issues, limit: 50 }
        pages: { fields: [number, title, updated_at], max: 100 }
      timeout: 2m

    # A card holds 500 rows. Any others come the next night.
    - id: stale
      node: compute
      value: >-
        {{ steps.open.output.items
        .filter(i, timestamp(i.updated_at) < timestamp(case.started_at) - duration('90d'))
        .sortBy(i, i.number).slice(0, 500) }}

    - id: any
      node: deterministic_check
      check: is_true
      subject: "{{ size(steps.stale.output) > 0 }}"
      on_fail: { complete: Nothing is stale }

    - id: review
      node: wait_human
      question: Close these stale issues? Untick any that should stay open.
      pick: { items: "{{ steps.stale.output }}", label: "#{{ item.number }} {{ item.title }}" }
      timeout: 20h
      on_timeout: { complete: Nobody answered }

    - id: each
      node: for_each
      items: "{{ steps.review.output.picked }}"
      max_items: 500
      nodes:
        - id: label
          node: invoke_action
          action: git.issueAddLabel
          args: { owner: acme, repo: site, index: "{{ item.number }}", body: { labels: [stale] } }
        - id: close
          node: invoke_action
          action: git.issueEditIssue
          args: { owner: acme, repo: site, index: "{{ item.number }}", body: { state: closed } }
  autonomy: { effect_ceiling: irreversible }
  budget: { max_nodes_per_case: 1010 }
