#version 330 core
#define SHADOWED
#include "lampShadow.glsl"
#include "wall.glsl"
