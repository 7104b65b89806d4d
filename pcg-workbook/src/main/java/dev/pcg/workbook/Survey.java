package dev.pcg.workbook;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.data.Sheet;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/**
 * A first pass over a workbook's parts. The reader trusts its file, so this refuses any that would take it too much memory or
 * time. It also notes the two things that the reader does not tell: merged cells, and formulas that were never worked out.
 */
final class Survey {
    private static final int MOST_BYTES = 32 << 20;
    private static final int MOST_PARTS = 2000;
    private static final int DEEPEST = 64;
    /** Of shared strings, and of anything else that the reader keeps, such as styles. */
    private static final int MOST_KEPT = 500_000;

    private static final int MOST_CELLS_IN_ROW = 16_384;
    /** The reader's work grows with some products, such as of rows and the widest row. */
    private static final long MOST_STEPS = 200_000_000;

    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}[0-9]{1,7}");
    private static final List<String> KEPT = List.of("si", "xf", "numFmt", "sheet", "Relationship", "mergeCell");

    /** What was seen in one part. */
    static final class Part {
        final List<CellRangeAddress> merged = new ArrayList<>();
        final Set<String> uncomputed = new HashSet<>();
    }

    private final Path file;
    private final Map<String, Part> parts = new LinkedHashMap<>();
    /** From the id of each of the workbook's relationships to its part. */
    private final Map<String, String> targets = new HashMap<>();

    private boolean hasStyles;
    private long bytes;
    private long characters;
    private int kept;
    private int strings;
    private int highestString = -1;
    private long rows;
    private long cells;
    private long widest;
    private long arrayFormulas;
    private long formulas;
    private long longestSharedFormula;

    Survey(Path file) throws IOException {
        this.file = file;
        require(Files.size(file) <= MOST_BYTES, "it has over " + MOST_BYTES + " bytes");
        try (ZipFile zip = new ZipFile(file.toFile())) {
            require(zip.size() <= MOST_PARTS, "it has over " + MOST_PARTS + " parts");
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Part part = new Part();
                if (parts.put(entry.getName().toLowerCase(Locale.ROOT), part) != null) {
                    throw new IOException("two of its parts have one name");
                }
                try (InputStream in = counted(zip.getInputStream(entry))) {
                    survey(in, entry.getName(), part);
                }
            }
        }
        if (highestString >= strings) {
            throw new IOException("a cell refers to text that is not there");
        }
    }

    boolean hasStyles() {
        return hasStyles;
    }

    Part partOf(String relationship) {
        String target = targets.getOrDefault(relationship, "").toLowerCase(Locale.ROOT);
        return parts.getOrDefault(target.startsWith("/") ? target.substring(1) : "xl/" + target, new Part());
    }

    /** A part that does not start as XML, such as a picture, is passed over: the reader could get no further in it. */
    private void survey(InputStream in, String name, Part part) throws IOException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        try {
            walk(factory.createXMLStreamReader(in), name.endsWith("workbook.xml.rels"), part);
        } catch (XMLStreamException notXml) {
            if (name.endsWith(".xml") || name.endsWith(".rels")) {
                throw new IOException("its part " + Names.quote(name) + " is not sound XML", notXml);
            }
        }
    }

    private void walk(XMLStreamReader xml, boolean namesSheets, Part part) throws XMLStreamException {
        int depth = 0;
        int inRow = 0;
        String open = "";
        String address = "";
        String type = "";
        boolean isShared = false;
        boolean lacksValue = false;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.DTD || event == XMLStreamConstants.ENTITY_REFERENCE) {
                throw new BadInputException(
                        file + " has XML entities, which no spreadsheet program writes; it is not read");
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                open = xml.getLocalName();
                require(++depth <= DEEPEST, "its XML is nested over " + DEEPEST + " deep");
                kept += KEPT.contains(open) ? 1 : 0;
                switch (open) {
                    case "row" -> rows++;
                    case "c" -> {
                        address = attribute(xml, "r");
                        type = attribute(xml, "t");
                        countCell(address, ++inRow);
                    }
                    case "f" -> {
                        formulas++;
                        arrayFormulas += attribute(xml, "t").equals("array") ? 1 : 0;
                        isShared = attribute(xml, "t").equals("shared");
                        lacksValue = !type.equals("str");
                    }
                    case "si" -> strings++;
                    case "styleSheet" -> hasStyles = true;
                    case "mergeCell" -> part.merged.add(CellRangeAddress.valueOf(attribute(xml, "ref")));
                    case "Relationship" ->
                        targets.putAll(namesSheets ? Map.of(attribute(xml, "Id"), attribute(xml, "Target")) : Map.of());
                    default -> {}
                }
                requireLimits();
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
                open = "";
                inRow = xml.getLocalName().equals("row") ? 0 : inRow;
                if (lacksValue && xml.getLocalName().equals("c")) {
                    kept += part.uncomputed.add(address) ? 1 : 0;
                    lacksValue = false;
                }
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                characters += xml.getTextLength();
                require(
                        characters <= 2L * Sheet.MOST_CHARACTERS && xml.getTextLength() <= 8 * Sheet.LONGEST_CELL,
                        "it has too much text");
                longestSharedFormula = open.equals("f") && isShared
                        ? Math.max(longestSharedFormula, xml.getTextLength())
                        : longestSharedFormula;
                lacksValue &= !open.equals("v");
                if (open.equals("v") && type.equals("s")) {
                    highestString = Math.max(
                            highestString, Integer.parseInt(xml.getText().strip()));
                }
            }
        }
    }

    private void countCell(String address, int inRow) {
        cells++;
        require(
                inRow <= MOST_CELLS_IN_ROW
                        && (address.isEmpty() || ADDRESS.matcher(address).matches()),
                "a cell is outside the largest sheet");
        widest = Math.max(widest, address.isEmpty() ? inRow : new CellAddress(address).getColumn() + 1);
    }

    private void requireLimits() {
        require(kept <= MOST_KEPT, "it has too many texts, styles or merged cells");
        require(
                rows * widest <= MOST_STEPS,
                "its sheets are too wide for their length; clear the formats of unused cells");
        require(
                arrayFormulas * cells + formulas * longestSharedFormula <= MOST_STEPS,
                "it has too many long or array formulas");
    }

    private InputStream counted(InputStream in) {
        return new FilterInputStream(in) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                bytes += Math.max(0, read);
                require(bytes <= MOST_BYTES, "unpacked, its sheets have over " + MOST_BYTES + " bytes");
                return read;
            }
        };
    }

    private void require(boolean holds, String problem) {
        if (!holds) {
            throw new BadInputException(file + ": too large: " + problem);
        }
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
