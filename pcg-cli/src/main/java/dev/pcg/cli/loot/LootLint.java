package dev.pcg.cli.loot;

import dev.pcg.cli.console.Terminal;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.item.LootTable;
import dev.pcg.item.Problem;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the problems of a table, and fails if it has any. */
record LootLint(String table) {
    void print(boolean json, Terminal terminal) throws IOException {
        DataNode document = LootCommand.document(table, file -> {});
        List<Problem> problems = LootTable.lint(document);
        if (json) {
            terminal.printJson(out -> out.beginObject()
                    .name("problems")
                    .list(problems, LootLint::write)
                    .endObject());
        } else if (problems.isEmpty()) {
            terminal.print(ownFields(LootTable.read(document)) + table + ": no problems\n");
        } else {
            terminal.print(problems.stream()
                    .map(problem -> Names.printable(problem.toString()) + "\n")
                    .collect(Collectors.joining()));
        }
        if (!problems.isEmpty()) {
            Problem first = problems.get(0);
            throw new BadInputException(
                    table + " has " + problems.size() + (problems.size() == 1 ? " problem" : " problems")
                            + (first.line() == 0
                                    ? ""
                                    : first.sheet().isEmpty()
                                            ? ", from line " + first.line()
                                            : ", from sheet " + first.sheet() + ", row " + first.line()));
        }
    }

    /** A column that was meant as something else would be among these. */
    private static String ownFields(LootTable table) {
        List<String> names = Stream.concat(
                        table.fieldNames().stream(),
                        table.contents().affixes().stream().flatMap(affix -> affix.fields().values().keySet().stream()))
                .distinct()
                .toList();
        return names.isEmpty()
                ? ""
                : Names.printable("fields of your own, which are only passed on: " + String.join(", ", names)) + "\n";
    }

    private static void write(Problem problem, DataWriter out) {
        out.beginObject().name("severity").value(problem.isError() ? "error" : "warning");
        out.name("file").value(problem.file()).name("line").value(problem.line());
        if (!problem.sheet().isEmpty()) {
            out.name("sheet")
                    .value(problem.sheet())
                    .name("row")
                    .value(problem.line())
                    .name("column")
                    .value(problem.column());
        }
        out.name("field")
                .value(problem.field())
                .name("message")
                .value(problem.message())
                .endObject();
    }
}
