package dev.pcg.level.plan;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.plan.format.PlanFormat;
import dev.pcg.level.plan.format.PlanLine;
import dev.pcg.param.FileType;
import java.util.List;

/** A plan as a parameter: the name of its file, or its one-line form. A saved recipe holds it whole. */
public final class PlanType implements FileType<Plan> {
    @Override
    public Syntax syntax() {
        return Syntax.PLAN;
    }

    @Override
    public Plan none() {
        return Plan.NONE;
    }

    @Override
    public String describe() {
        return "a JSON file, or a line such as \"combat x3..5 (crypt +red), [red] boss\"";
    }

    @Override
    public boolean namesFile(String text) {
        return !text.equals("none") && !PlanLine.looksLikeOne(text);
    }

    @Override
    public Plan parse(String text) {
        return PlanLine.looksLikeOne(text) ? Plan.parse(text) : FileType.super.parse(text);
    }

    @Override
    public Plan read(DataNode node) {
        return Plan.read(node);
    }

    @Override
    public void write(Plan plan, DataWriter out) {
        plan.write(out);
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("object", "string", "null"));
        PlanFormat.writeSchema(out);
    }
}
