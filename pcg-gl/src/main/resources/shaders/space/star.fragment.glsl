#version 330 core
// A star of a few pixels.
#include "space/star.glsl"
