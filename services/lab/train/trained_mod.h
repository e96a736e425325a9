/* The folder that a training writes, and the weights that it goes on from. */
#ifndef HEXMOOT_LAB_TRAIN_TRAINED_MOD_H
#define HEXMOOT_LAB_TRAIN_TRAINED_MOD_H

#include "hexmoot/buffer.h"
#include "hexmoot/library.h"
#include "lab/train/curve.h"

/* Free it whatever happens. Zeroed, it stands for starting from nothing. */
typedef struct {
    HmText path, bytes;
    HmCurve curve; /* empty if none was kept */
} HmEarlierWeights;

/* `name` is a weights file, or the folder or id of a package that has one. */
bool hm_earlier_weights_read(const HmLibrary *library, const char *name, HmEarlierWeights *earlier, HmError *error);
void hm_earlier_weights_free(HmEarlierWeights *earlier);

/* Set the first four, which are borrowed, and zero the rest. */
typedef struct {
    const HmLibrary *library;
    const char *folder;
    const HmPackageSet *packages; /* that it is trained with */
    const HmEarlierWeights *earlier;

    bool displaces_weights;   /* the folder has some that the training does not go on from */
    char id[64];              /* once it has been saved */
    char kept[HM_PATH_BYTES]; /* where those weights have gone; or empty */
} HmTrainedMod;

/* Changes nothing. Refuses a folder that cannot be written, or that holds anything but a trained mod. */
bool hm_trained_mod_open(HmTrainedMod *mod, HmError *error);

/* Each file is written whole or not at all. Scripts that somebody has edited stay as they are. */
bool hm_trained_mod_save(HmTrainedMod *mod, const json_t *weights, const HmCurve *curve, HmError *error);

#endif
