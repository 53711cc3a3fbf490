// Loaded into the pack with LD_PRELOAD, this shows Panda3D a folder of the test's own in place of
// /dev/input, and answers for the pipes in it as Linux does for a gamepad.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define REAL(name) ((int (*)())dlsym(RTLD_NEXT, name))

static const char *moved(const char *path) {
    static __thread char other[4096];
    if (!path || strncmp(path, "/dev/input", 10)) return path;
    snprintf(other, sizeof other, "%s%s", getenv("GAMEPADS"), path + 10);
    return other;
}

int open(const char *path, int flags, int mode) { return REAL("open")(moved(path), flags, mode); }
int open64(const char *path, int flags, int mode) { return REAL("open64")(moved(path), flags, mode); }
int access(const char *path, int mode) { return REAL("access")(moved(path), mode); }
int inotify_add_watch(int fd, const char *path, unsigned mask) {
    return REAL("inotify_add_watch")(fd, moved(path), mask);
}
DIR *opendir(const char *path) { return ((DIR *(*)())dlsym(RTLD_NEXT, "opendir"))(moved(path)); }
struct dirent64 *readdir64(DIR *folder) {
    struct dirent64 *entry = ((struct dirent64 *(*)())dlsym(RTLD_NEXT, "readdir64"))(folder);
    if (entry && entry->d_type == DT_FIFO) entry->d_type = DT_CHR;
    return entry;
}
struct dirent *readdir(DIR *folder) { return (struct dirent *)readdir64(folder); }

static void set(unsigned char *bits, int first, int last) {
    for (int bit = first; bit <= last; bit++) bits[bit / 8] |= 1 << bit % 8;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    struct stat kind;
    if (_IOC_TYPE(request) != 'E' || fstat(fd, &kind) || !S_ISFIFO(kind.st_mode))
        return REAL("ioctl")(fd, request, answer);
    if (!(_IOC_DIR(request) & _IOC_READ)) return 0;
    int question = _IOC_NR(request), axis = question - _IOC_NR(EVIOCGABS(0));
    memset(answer, 0, _IOC_SIZE(request));
    if (question == _IOC_NR(EVIOCGNAME(0))) strcpy(answer, "Test pad");
    if (question == _IOC_NR(EVIOCGBIT(0, 0))) set(answer, EV_KEY, EV_KEY), set(answer, EV_ABS, EV_ABS);
    int is_cheap = getenv("GAMEPAD_IS_A_JOYSTICK") != NULL;
    if (is_cheap && question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) set(answer, BTN_TRIGGER, BTN_BASE6);
    else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set(answer, BTN_A, BTN_B), set(answer, BTN_X, BTN_Y), set(answer, BTN_TL, BTN_TR);
        set(answer, BTN_SELECT, BTN_THUMBR);
    }
    if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0)))
        set(answer, ABS_X, is_cheap ? ABS_Z : ABS_RY), set(answer, ABS_RZ, ABS_RZ),
            set(answer, ABS_HAT0X, ABS_HAT0Y);
    if (is_cheap && axis >= 0 && axis <= ABS_RZ) {
        *(struct input_absinfo *)answer = (struct input_absinfo){.value = 128, .maximum = 255};
    } else if (axis >= 0 && axis <= ABS_MAX) {
        int is_trigger = axis == ABS_Z || axis == ABS_RZ;
        struct input_absinfo *range = answer;
        range->maximum = is_trigger ? 255 : axis >= ABS_HAT0X ? 1 : 32767;
        range->minimum = is_trigger ? 0 : -range->maximum;
    }
    return axis < 0 && question > _IOC_NR(EVIOCGBIT(0, 0)) ? _IOC_SIZE(request) : 0;
}
