// Written out by hand, so that a change of who may do what has to be made twice.
const NEEDS = [
  {
    grant: "read",
    names: `act orient list_actions get_action list_cards get_card get_monitor get_notification_channels list_cases
      get_case find_case list_held_calls list_events list_goals list_runners get_goal export_goal export_goal_runs list_halts
      list_halted_cases get_learning list_improvements list_loops get_loop list_firings get_mandate draft_mandate
      list_regressions get_replay get_revision_diff list_skills get_skill`,
  },
  {
    grant: "read",
    person: true,
    names:
      "get_inbox get_notification_choices list_notifications list_people list_keys list_sessions get_consent_request",
  },
  {
    grant: "read",
    person: true,
    writes: true,
    names: `answer_card put_notification_choices test_notification update_person create_key revoke_key revoke_session
      set_password answer_consent_request`,
  },
  {
    grant: "operate_loops",
    names: `invoke_action start_case goal_start goal_claim goal_plan goal_advance goal_record goal_checkpoint
      goal_decide goal_gate goal_workspace goal_record_executed report_runner import_goal init_loop complete_task add_blocking_issue
      set_completion_promise reset_loop loop_status propose_improvements replay_improvement loop_compose check_spec
      try_mandate loop_simulate preview_revision pin_regression revert_loop act:loop_replay act:goal_pause act:goal_resume act:goal_drop`,
  },
  { grant: "donate_actions", names: "donate_action delete_action claim_calls extend_call finish_call" },
  {
    grant: "manage_loops",
    names: `delete_goal put_mandate delete_mandate delete_regression get_webhook put_webhook act:loop_approve
      act:loop_reject act:loop_pause act:loop_resume act:loop_activate act:loop_demote act:loop_retire
      act:loop_end_backoff act:case_cancel act:case_retry act:goal_disprove`,
  },
  {
    grant: "manage_loops",
    person: true,
    names: "create_halt cancel_halted_cases lift_halt put_tier_bounds adopt_improvement retire_improvement",
  },
  {
    grant: "admin",
    names: `confirm_action list_dependent_loops preview_import import_actions list_connections get_connection
      put_connection delete_connection test_connection list_model_roles put_model_role delete_model_role
      put_notification_channels add_person invite_person remove_person create_mind list_minds remove_mind`,
  },
  { grant: "admin", person: true, names: "start_connecting finish_connecting" },
];

/** What each operation, and each `act:`, asks of its caller. */
export const needs = Object.fromEntries(
  NEEDS.flatMap(({ names, ...need }) => names.split(/\s+/).map((name) => [name, need])),
);
