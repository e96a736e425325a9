/* An SVG or PNG file. Whatever its faults, its steps have to be safe for a back end to follow. */
#include "fuzz/fuzz.h"
#include "image/drawing.h"

static void check_step(const Drawing *drawing, const DrawStep *step) {
    FUZZ_CHECK(step->first_segment >= 0 && step->segment_count >= 0 &&
               step->first_segment + step->segment_count <= drawing->segment_count);
    if (step->kind == STEP_BITMAP)
        FUZZ_CHECK(step->bitmap->width > 0 && step->bitmap->height > 0 && step->bitmap->pixels);
    for (int i = 1; i < step->paint.stop_count; i++)
        FUZZ_CHECK(step->paint.stops[i - 1].offset <= step->paint.stops[i].offset);
}

bool fuzz_image(const char *bytes, size_t size) {
    Drawing drawing;
    drawing_read(&drawing, bytes, size);
    int layers = 0;
    for (int i = 0; drawing.width > 0 && i < drawing.step_count; i++) {
        const DrawStep *step = &drawing.steps[i];
        check_step(&drawing, step);
        layers += (step->kind == STEP_BEGIN_LAYER) - (step->kind > STEP_BEGIN_LAYER);
        FUZZ_CHECK(layers >= 0);
    }
    FUZZ_CHECK(layers == 0 || drawing.faults[0]);
    bool accepted = FUZZ_TRY(!drawing.faults[0] || hm_refuse(&fuzz_error, "%s", drawing.faults));
    drawing_free(&drawing);
    return accepted;
}
