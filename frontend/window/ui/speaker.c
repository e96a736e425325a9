/* Makes a sound's samples, and hands them to the back end. */
#include <stdlib.h>

#include "window/ui/ui.h"

void ui_play_sound(const Ui *ui, HmSoundChoice choice) {
    double volume = preferred_volume(&ui->preferences) / 100.0;
    if (!ui->speaker.play || ui->preferences.is_muted || volume == 0) return;
    HmSound sound = {0};
    HmError ignored;
    if (choice.file ? hm_sound_read_wav(choice.file, &sound, &ignored)
                    : choice.name != HM_SOUND_NONE && hm_sound_synthesise(choice.name, &sound, &ignored))
        ui->speaker.play(ui->speaker.context, &sound, volume * volume); /* so that its steps sound even */
    free(sound.samples);
}
