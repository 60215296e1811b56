# Needs the http connection "gitea" (https://<your Gitea>/api/v1, with a token that may write to the repository), and
# a runner in a clone of that repository:
#   loopgate goal serve --name laptop --allow-check "npm test" -- claude -p --permission-mode acceptEdits
# In the repository's settings, add this loop's webhook for the event "Issues". GitHub takes the same requests.
name: Issue to pull request
description: Your runner works on each issue that you open. Once the fix is proven, you push it and a pull request opens.
# Put your own repository in the path, and your own login in the filter.
suggested_mandate:
  allow:
    - action: goal.run
      where:
        - { arg: runner, equals: laptop }
      limits:
        - { calls: 10, per: 1d }
    - action: http.send
      where:
        - { arg: connection, equals: gitea }
        - { arg: method, equals: POST }
        - { arg: path, equals: /repos/acme/site/pulls }
      limits:
        - { calls: 10, per: 1d }
  connections: [gitea]
spec:
  purpose: Turn an issue about a failing test into a pull request whose fix is proven.
  trigger:
    webhook:
      verify: github
      # The issue becomes the prompt of an agent on your machine, so take it only from people whom you trust with that.
      filter: >-
        {{ trigger.headers['x-github-event'] == 'issues' && trigger.body.action == 'opened'
           && trigger.body.issue.user.login in ['acme'] }}
  nodes:
    - id: fix
      node: invoke_action
      action: goal.run
      args:
        runner: laptop
        slug: "issue-{{ trigger.body.issue.number }}"
        objective: |-
          {{ trigger.body.issue.title }}

          {{ has(trigger.body.issue.body) ? trigger.body.issue.body : '' }}
        criteria:
          - { id: tests, text: The tests pass, tier: 1, check: { command: npm test } }
        budgets: { max_wall_clock: 1d }
      on_fail: { escalate: "No fix for {{ trigger.body.issue.html_url }}: {{ steps.fix.error.message }}" }

    # Tests that passed all along, or that the agent edited, prove nothing.
    - id: proven
      node: deterministic_check
      check: equals
      subject: "{{ steps.fix.output.proof }}"
      expected: proven
      on_fail:
        { escalate: "{{ steps.fix.output.workspace.branch }} is not proven: {{ steps.fix.output.proof_gaps[0] }}" }

    # A runner never pushes.
    - id: push
      node: wait_human
      question: "Have you pushed {{ steps.fix.output.workspace.branch }}?"
      details:
        command: "git push origin {{ steps.fix.output.workspace.branch }}"
        goal: "{{ steps.fix.output.portal_url }}"
      timeout: 3d
      on_timeout: { complete: The branch was not pushed }
      on_reject: { complete: The branch was not pushed }

    - id: pull_request
      node: invoke_action
      action: http.send
      args:
        connection: gitea
        method: POST
        path: "/repos/{{ trigger.body.repository.full_name }}/pulls"
        body:
          title: "{{ trigger.body.issue.title }}"
          head: "{{ steps.fix.output.workspace.branch }}"
          base: "{{ trigger.body.repository.default_branch }}"
          body: "Closes #{{ trigger.body.issue.number }}. The tests failed before {{ steps.fix.output.workspace.commit }}, and pass with it."
  autonomy: { effect_ceiling: irreversible }
  budget: { max_open_cases: 10, max_wall_clock: 7d }
