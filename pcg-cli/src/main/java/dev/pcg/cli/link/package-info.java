/** Prepares the launcher's copies of the jars for a quick start. Nothing here runs in a command. */
@NullMarked
package dev.pcg.cli.link;

import org.jspecify.annotations.NullMarked;
