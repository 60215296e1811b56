# Needs nothing, and touches nothing outside: a safe first loop.
name: Release checklist
description: Checks that the build is green, then has you sign off the release. It needs no connection.
spec:
  purpose: Have the owner sign off the release checklist.
  trigger:
    manual: true
  inputs:
    - { name: version, type: string, default: 1.0.0, description: The version to release }
    - { name: build, type: string, default: green, choices: [green, red], description: The state of its build }
  nodes:
    - id: build
      node: deterministic_check
      check: equals
      subject: "{{ inputs.build }}"
      expected: green
      on_fail: { escalate: "The build of {{ inputs.version }} is not green" }

    # The case waits here, on a card in your inbox. A rejection ends it.
    - id: sign_off
      node: wait_human
      question: "Is {{ inputs.version }} ready to release?"
      details:
        checklist:
          - The changelog is written
          - The migrations ran on a copy of production
          - Support knows what changes
      timeout: 1d
      on_timeout: { escalate: "Nobody signed off {{ inputs.version }}" }

    - id: done
      node: complete_escalate
      outcome: complete
      reason: "{{ inputs.version }} is signed off"
      output:
        version: "{{ inputs.version }}"
        signed_off_by: "{{ steps.sign_off.output.by }}"
