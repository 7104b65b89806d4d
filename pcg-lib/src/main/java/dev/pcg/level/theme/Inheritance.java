package dev.pcg.level.theme;

import dev.pcg.data.DataNode;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lays a theme file over the one that it extends. Each value keeps its place, so faults still name the right line. */
final class Inheritance {
    private Inheritance() {}

    /** A theme that names no other extends {@code plain}, which has a material for every slot. */
    static DataNode resolve(DataNode document) {
        String parent = document.optional("extends")
                .map(named ->
                        named.convert(node -> new ThemeType().parse(node.text().strip())))
                .orElse(Theme.PLAIN)
                .name();
        DataNode inherited = BundledThemes.document(parent);
        DataNode base = parent.equals(Theme.PLAIN.name()) ? inherited : resolve(inherited);

        Map<String, DataNode> sections =
                new LinkedHashMap<>(over(base, document).fields());
        Map<String, DataNode> materials = base.required("materials").fields();
        sections.put(
                "materials",
                document.optional("materials")
                        .map(own -> materialsOver(materials, own))
                        .orElse(base.required("materials")));
        return DataNode.of(sections, document.place());
    }

    /** A material that names its pattern starts afresh, as the colours of bricks are of no use to planks. */
    private static DataNode materialsOver(Map<String, DataNode> inherited, DataNode own) {
        Map<String, DataNode> materials = new LinkedHashMap<>(inherited);
        own.fields().forEach((slot, material) -> {
            DataNode base = inherited.get(slot);
            while (base != null && base.isText()) {
                base = inherited.get(base.text());
            }
            if (!material.isNull()) {
                materials.put(
                        slot, base == null || material.child("pattern").isPresent() ? material : over(base, material));
            }
        });
        return DataNode.of(materials, own.place());
    }

    /** Objects are joined field by field; anything else is replaced, and null replaces nothing. */
    private static DataNode over(DataNode base, DataNode own) {
        if (!base.isObject() || !own.isObject()) {
            return own.isNull() ? base : own;
        }
        Map<String, DataNode> fields = new LinkedHashMap<>(base.fields());
        own.fields().forEach((name, field) -> fields.merge(name, field, Inheritance::over));
        return DataNode.of(fields, own.place());
    }
}
