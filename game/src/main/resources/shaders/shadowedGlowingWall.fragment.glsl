#version 330 core
#define GLOWS
#define SHADOWED
#include "wall.glsl"
