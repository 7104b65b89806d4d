#version 330 core
// A star whose face and streamers show.
#define NEAR
#include "space/star.glsl"
