#include "window/menu/installer.h"

#include <stdio.h>
#include <string.h>

#include "packages/install.h"

static int find_package(const Menu *menu, const HmPackage *package) {
    return new_game_find_package(&menu->new_game, package->id, strlen(package->id));
}

static void turn_to_package(Menu *menu, const HmInstallation *installation) {
    ui_forget_hotspots(menu->stage->ui);
    menu_enter(menu);
    NewGame *game = &menu->new_game;
    const HmPackage *packages = installation->packages->packages;
    menu_open_game(menu, find_package(menu, packages));
    int mod = installation->place > 0 ? find_package(menu, &packages[installation->place]) : -1;
    if (mod < 0 || !game->rules) return;
    HmError error;
    menu->chosen_start = NULL; /* a lesson would be played without it */
    if (!hm_ints_contain(&game->mods, mod)) menu_report_loading(menu, new_game_toggle_mod(game, mod, &error), &error);
}

static void report_success(const Installer *installer, const HmInstallation *installation) {
    Notices *notices = installer->menu->stage->notices;
    notices_dismiss(notices);
    menu_forget_packages(installer->menu);
    if (installer->is_at_menu) turn_to_package(installer->menu, installation);
    const HmPackage *package = &installation->packages->packages[installation->place];
    HmText words = {0};
    hm_text_format(&words, "Installed %s%s %s", installation->place ? "the mod " : "", package->id, package->version);
    if (!installer->is_at_menu) hm_text_add(&words, ". It is in the menu");
    notices_toast(notices, hm_text_string(&words));
    hm_text_free(&words);
}

static void install(void *target, int replaces) {
    Installer *installer = target;
    const Stage *stage = installer->menu->stage;
    HmInstallation installation = {0};
    HmError error;
    if (hm_package_install(stage->host, installer->path, HEXMOOT_DEFAULT_RULES, replaces, &installation, &error)) {
        report_success(installer, &installation);
    } else if (installation.has_namesake) {
        const HmPackage *package = &installation.packages->packages[installation.place];
        hm_refuse(&error, "You have a '%s' already, and this zip has version %s of it.", package->id, package->version);
        notices_error(stage->notices, "That is installed already", &error);
        notices_offer(stage->notices, "Replace mine", (Action){install, installer, true});
    } else {
        notices_error(stage->notices, "That zip cannot be installed", &error);
    }
    hm_installation_free(&installation);
}

void installer_take(Installer *installer, const char *path) {
    (void)snprintf(installer->path, sizeof installer->path, "%s", path);
    install(installer, false);
}
