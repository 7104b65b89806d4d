/** Reads glTF files as models, for kits and tile sets. */
@NullMarked
package dev.pcg.io.model;

import org.jspecify.annotations.NullMarked;
