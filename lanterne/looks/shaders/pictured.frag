#version 150
// There are holes where the picture has none of its colours.
#define HOLES
#include "pictured.glsl"
