/** Declares the fields of a user's file once, for both its reader and its JSON Schema. */
@NullMarked
package dev.pcg.param.schema;

import org.jspecify.annotations.NullMarked;
