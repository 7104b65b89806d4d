#version 330 core
#define GLOWS
#include "wall.glsl"
