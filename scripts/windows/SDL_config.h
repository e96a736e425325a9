/* The parts of SDL that the window uses: one window that is painted through GDI, its events, sound and threads. */
#ifndef SDL_config_h_
#define SDL_config_h_

#define DECLSPEC /* it is linked statically */
#define SDL_DISABLE_IMMINTRIN_H 1
#define SDL_MAIN_HANDLED 1

#define HAVE_LIBC 1
#include "SDL_config_windows.h"

#define HAVE_GCC_ATOMICS 1
#define SDL_HAPTIC_DISABLED 1
#define SDL_HIDAPI_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

/* Frames are copied as they are, so there is no call for the quick ways to convert and blend them. */
#define SDL_HAVE_BLIT_AUTO 0
#define SDL_HAVE_BLIT_N_RGB565 0
#define SDL_HAVE_RLE 0
#define SDL_HAVE_YUV 0

#undef HAVE_DINPUT_H
#undef HAVE_DXGI_H
#undef HAVE_XINPUT_H
#undef SDL_AUDIO_DRIVER_DSOUND
#undef SDL_JOYSTICK_DINPUT
#undef SDL_JOYSTICK_HIDAPI
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_JOYSTICK_WGI
#undef SDL_JOYSTICK_XINPUT
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D
#undef SDL_VIDEO_RENDER_D3D11
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN

#endif
