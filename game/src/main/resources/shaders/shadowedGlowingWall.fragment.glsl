#version 330 core
#define GLOWS
#define SHADOWED
#include "lampShadow.glsl"
#include "wall.glsl"
