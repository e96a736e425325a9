/* The table of commands, in the order that help lists them. */
#include "cli/program/commands.h"

extern const HmCommand hm_play_command;
extern const HmCommand hm_serve_command;
extern const HmCommand hm_join_command;
extern const HmCommand hm_invite_command;
extern const HmCommand hm_reload_command;
extern const HmCommand hm_export_command;
extern const HmCommand hm_new_command;
extern const HmCommand hm_orders_command;
extern const HmCommand hm_status_command;
extern const HmCommand hm_advance_command;
extern const HmCommand hm_post_command;
extern const HmCommand hm_report_command;
extern const HmCommand hm_seat_command;
extern const HmCommand hm_deadline_command;
extern const HmCommand hm_rewind_command;
extern const HmCommand hm_show_command;
extern const HmCommand hm_render_command;
extern const HmCommand hm_replay_command;
extern const HmCommand hm_sim_command;
extern const HmCommand hm_merge_command;
extern const HmCommand hm_train_command;
extern const HmCommand hm_pipe_command;
extern const HmCommand hm_init_command;
extern const HmCommand hm_check_command;
extern const HmCommand hm_test_command;
extern const HmCommand hm_profile_command;
extern const HmCommand hm_map_info_command;
extern const HmCommand hm_map_export_command;
extern const HmCommand hm_pack_command;
extern const HmCommand hm_mods_command;
extern const HmCommand hm_mods_install_command;
extern const HmCommand hm_mods_remove_command;
extern const HmCommand hm_manual_command;

const HmCommand *const hm_commands[] = {
    &hm_play_command,   &hm_serve_command,    &hm_join_command,         &hm_invite_command,
    &hm_reload_command, &hm_export_command,   &hm_new_command,          &hm_orders_command,
    &hm_status_command, &hm_advance_command,  &hm_post_command,         &hm_report_command,
    &hm_seat_command,   &hm_deadline_command, &hm_rewind_command,       &hm_show_command,
    &hm_render_command, &hm_replay_command,   &hm_sim_command,          &hm_merge_command,
    &hm_train_command,  &hm_pipe_command,     &hm_init_command,         &hm_check_command,
    &hm_test_command,   &hm_profile_command,  &hm_map_info_command,     &hm_map_export_command,
    &hm_pack_command,   &hm_mods_command,     &hm_mods_install_command, &hm_mods_remove_command,
    &hm_manual_command,
};

const int hm_command_count = HM_COUNT(hm_commands);
