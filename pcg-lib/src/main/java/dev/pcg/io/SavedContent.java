package dev.pcg.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.data.DataNode;
import dev.pcg.param.ParamException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;

/** The {@code content} of an export. Only the recipe beside it is used, so an edit here must not pass unremarked. */
record SavedContent(Path file, long digest, Optional<String> hash) {
    /** Reads a document with a digest in place of its content, which may be of any size. */
    static DataNode readDocument(Path file) {
        return DataFiles.readJson(file, SavedContent::digestOf, "content");
    }

    static DataNode readDocument(InputStream in, String name) {
        return DataFiles.readJson(in, name, SavedContent::digestOf, "content");
    }

    static Optional<SavedContent> in(DataNode document, Path file) {
        Optional<String> hash =
                document.optional("hash").filter(DataNode::isText).map(DataNode::text);
        return document.optional("content").map(digest -> new SavedContent(file, digest.integer(), hash));
    }

    /** Makes the content again, and says so if it is not what was saved. */
    Optional<String> noticeFor(Recipe<?> recipe) {
        try {
            recipe.check();
        } catch (ParamException editedRecipe) {
            // It is refused when it is used, unless flags mend it, and then it is not meant to give this content.
            return Optional.empty();
        }
        Content made = recipe.generate();
        if (JsonDigest.of(made::write) == digest) {
            return Optional.empty();
        }
        return Optional.of(
                hash.equals(Optional.of(made.hash()))
                        ? "the content in " + file + " was edited; those edits are ignored, as only its recipe is read"
                        : "the content in " + file
                                + " is not what its recipe gives, as when a level was populated or changed in code;"
                                + " it is ignored, as only the recipe is read");
    }

    private static DataNode digestOf(JsonParser parser, DataNode.Place place) throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NULL
                ? DataNode.ofNull(place)
                : DataNode.of(BigDecimal.valueOf(JsonDigest.of(parser)), place);
    }
}
