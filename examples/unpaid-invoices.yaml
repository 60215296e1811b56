# Needs the smtp connection "mail", and the postgres connection "books", whose role may read
# invoices (number, customer, amount, due_on, paid_at).
name: Unpaid invoices
description: Each morning, mails the ten largest unpaid invoices, and what each customer owes in all.
suggested_mandate:
  allow:
    - action: notify.send
      where:
        - { arg: connection, equals: mail }
        - { arg: to, equals: finance@example.com }
      limits: [{ calls: 2, per: 1d }]
  connections: [books, mail]
spec:
  purpose: Show the finance team whom to chase first.
  trigger: { cron: "0 7 * * *" }
  nodes:
    - id: largest
      node: invoke_action
      action: sql.query
      args:
        connection: books
        sql: SELECT number, customer, amount, due_on FROM invoices WHERE paid_at IS NULL ORDER BY amount DESC LIMIT 10

    - id: totals
      node: invoke_action
      action: sql.query
      args:
        connection: books
        sql: SELECT customer, sum(amount) AS owed FROM invoices WHERE paid_at IS NULL GROUP BY customer ORDER BY owed DESC

    - id: mail
      node: invoke_action
      action: notify.send
      when: "{{ size(steps.largest.output.rows) > 0 }}"
      args:
        connection: mail
        to: finance@example.com
        subject: "Unpaid invoices: {{ '%.2f'.format([steps.totals.output.rows.map(r, r.owed).sum()]) }}"
        format: markdown
        text: |
          ## The ten largest

          | Invoice | Customer | Due | Amount |
          |---|---|---|--:|
          {{ steps.largest.output.rows.map(r, '| %s | %s | %s | %.2f |'.format(
            [markdown.escape(r.number), markdown.escape(r.customer), r.due_on, r.amount])).join('\n') }}

          ## By customer

          | Customer | Owes |
          |---|--:|
          {{ steps.totals.output.rows.map(r, '| %s | %.2f |'.format([markdown.escape(r.customer), r.owed])).join('\n') }}
  autonomy: { effect_ceiling: irreversible }
