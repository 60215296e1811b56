# Needs the smtp connection "mail", and the http connections "blog", "releases" and "status", each with the address of an
# RSS, Atom or JSON feed as its base_url.
name: Feed digest
description: Each morning, mails what is new in three feeds. It never sends an item twice.
suggested_mandate:
  allow:
    - action: notify.send
      where:
        - { arg: connection, equals: mail }
        - { arg: to, equals: team@example.com }
      limits: [{ calls: 2, per: 1d }]
  connections: [blog, releases, status, mail]
spec:
  purpose: Keep the team up with the news in one mail a day.
  trigger: { cron: "0 8 * * *" }
  nodes:
    - { id: blog, node: invoke_action, action: http.get, args: { connection: blog } }
    - { id: releases, node: invoke_action, action: http.get, args: { connection: releases } }
    - { id: status, node: invoke_action, action: http.get, args: { connection: status } }

    # Two feeds may use the same ids, so each item carries its feed's name.
    - id: items
      node: compute
      value:
        - "{{ feed.parse(steps.blog.output.body).items.map(i, {'feed': 'Blog', 'entry': i}) }}"
        - "{{ feed.parse(steps.releases.output.body).items.map(i, {'feed': 'Releases', 'entry': i}) }}"
        - "{{ feed.parse(steps.status.output.body).items.map(i, {'feed': 'Status', 'entry': i}) }}"

    # If the mail then fails, retry the case: it keeps the claims that it won.
    - id: each
      node: for_each
      items: "{{ steps.items.output.flatten() }}"
      max_items: 2000
      nodes:
        - id: claim
          node: invoke_action
          action: memory.claim
          args: { key: "{{ item.feed }} {{ item.entry.id }}" }
        - id: line
          node: compute
          value:
            is_new: "{{ steps.claim.output.claimed }}"
            text: "- {{ item.feed }}: [{{ markdown.escape(item.entry.title) }}](<{{ markdown.escape(item.entry.link) }}>)"

    - id: news
      node: compute
      value: "{{ steps.each.output.filter(line, line.is_new).map(line, line.text) }}"

    - id: mail
      node: invoke_action
      action: notify.send
      when: "{{ size(steps.news.output) > 0 }}"
      args:
        connection: mail
        to: team@example.com
        subject: "{{ size(steps.news.output) }} new in your feeds"
        format: markdown
        text: "{{ steps.news.output.join('\\n') }}"
      on_fail: { escalate: "The digest was not sent: {{ steps.mail.error.message }}" }
  autonomy: { effect_ceiling: irreversible }
  budget: { max_nodes_per_case: 4010 }
