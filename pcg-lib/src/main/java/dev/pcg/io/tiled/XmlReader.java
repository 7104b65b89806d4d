package dev.pcg.io.tiled;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.internal.Bytes;
import dev.pcg.io.file.FileFaults;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads an XML file into elements. It fetches no DTD, and refuses a file that declares an entity. */
final class XmlReader extends DefaultHandler2 {
    private static final int MOST_BYTES = 1 << 26;
    private static final int MOST_ELEMENTS = 500_000;
    private static final int DEEPEST_NESTING = 64;

    private final String file;
    private final Deque<Element> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private Locator locator = new LocatorImpl();
    private int elements;

    private XmlReader(String file) {
        this.file = file;
        open.push(new Element("document"));
    }

    /** The file's one element, which must have the given name. */
    static Element read(Path file, String rootName) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("cannot read " + file + ": it is a folder or a device, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), rootName);
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    static Element read(InputStream in, String file, String rootName) {
        try {
            byte[] bytes = Bytes.readAtMost(in, MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInputException(file + ": too large: a Tiled file may have " + MOST_BYTES + " bytes");
            }
            if (bytes.length > 0 && bytes[0] == '{') {
                throw new BadInputException(file + " is JSON; in Tiled, save it as XML (.tmx, .tsx or .tx)");
            }
            return read(new InputSource(new ByteArrayInputStream(bytes)), file, rootName);
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    static Element read(InputSource source, String file, String rootName) {
        XmlReader handler = new XmlReader(file);
        try {
            XMLReader reader = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
            reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
            reader.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            reader.setEntityResolver(handler);
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.parse(source);
        } catch (SAXParseException invalid) {
            throw new DataNode.PlacedException(new DataNode.Place(file, Math.max(1, invalid.getLineNumber()), "")
                    + ": not valid XML: " + invalid.getMessage());
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        } catch (SAXException | ParserConfigurationException unsupported) {
            throw new IllegalStateException("this platform's XML reader cannot be used", unsupported);
        }
        Element root = handler.open.getFirst().children.get(0);
        if (!root.name.equals(rootName)) {
            throw root.error("expected a Tiled <" + rootName + ">, found " + Names.quote("<" + root.name + ">"));
        }
        return root;
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    /** Early releases of Tiled named a DTD on the web. */
    @Override
    public InputSource resolveEntity(
            @Nullable String name, @Nullable String publicId, @Nullable String base, String systemId) {
        return new InputSource(new StringReader(""));
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw here(name).error("XML entities are not read; Tiled writes none");
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
        internalEntityDecl(name, systemId);
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        Element element = here(name);
        if (++elements > MOST_ELEMENTS || open.size() > DEEPEST_NESTING) {
            throw element.error("too large: a Tiled file may have " + MOST_ELEMENTS + " elements, nested "
                    + DEEPEST_NESTING + " deep");
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            element.set(attributes.getQName(i), attributes.getValue(i));
        }
        open.getFirst().add(element);
        open.push(element);
        text.setLength(0);
    }

    @Override
    public void characters(char[] letters, int start, int length) {
        text.append(letters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        Element element = open.pop();
        element.text = element.children.isEmpty() ? text.toString() : "";
    }

    private Element here(String name) {
        return new Element(name, new DataNode.Place(file, locator.getLineNumber(), ""));
    }
}
