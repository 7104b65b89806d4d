/** What every command is made of: its options, their values and its help. */
@NullMarked
package dev.pcg.cli.command;

import org.jspecify.annotations.NullMarked;
