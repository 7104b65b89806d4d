package dev.pcg.io.tiled;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.file.FileFaults;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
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
    private static final int START_OF_PNG = 0x89;
    private static final int DEEPEST_NESTING = 64;
    /** The parser holds a whole tag or comment, at several times its size, before it tells of it. */
    private static final int LONGEST_TAG = 1 << 22;

    private static final int PIECE_OF_TEXT = 1 << 16;

    private final String file;
    private final XmlAllowance allowance;
    private final Deque<Element> open = new ArrayDeque<>();
    private final List<String> text = new ArrayList<>();
    private final StringBuilder latest = new StringBuilder();
    private Locator locator = new LocatorImpl();
    private int bytesOfTag;

    private XmlReader(String file, XmlAllowance allowance) {
        this.file = file;
        this.allowance = allowance;
        open.push(new Element("document"));
    }

    /** The file's one element, which must have the given name. */
    static Element read(Path file, String rootName, XmlAllowance allowance) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("cannot read " + file + ": it is a folder or a device, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), rootName, allowance);
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    static Element read(InputStream in, String file, String rootName, XmlAllowance allowance) {
        XmlReader handler = new XmlReader(file, allowance);
        PushbackInputStream bytes = new PushbackInputStream(handler.counted(in));
        try {
            int first = bytes.read();
            if (first == '{') {
                throw new BadInputException(file + " is JSON; in Tiled, save it as XML (.tmx, .tsx or .tx)");
            }
            if (first == START_OF_PNG) {
                throw new BadInputException(
                        file + " is a picture; make a tileset from it in Tiled, and give that .tsx file");
            }
            if (first >= 0) {
                bytes.unread(first);
            }
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
        return read(new InputSource(bytes), handler, rootName);
    }

    static Element read(String text, String file, String rootName, XmlAllowance allowance) {
        allowance.takeBytes(text.length(), file);
        return read(new InputSource(new StringReader(text)), new XmlReader(file, allowance), rootName);
    }

    /** Closing it leaves the stream open, which is its owner's. */
    private InputStream counted(InputStream in) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = in.read(bytes, offset, length);
                allowance.takeBytes(Math.max(0, count), file);
                bytesOfTag += count;
                if (bytesOfTag > LONGEST_TAG) {
                    throw here("").error("too large: a tag or a comment may have " + LONGEST_TAG + " bytes");
                }
                return count;
            }
        };
    }

    private static Element read(InputSource source, XmlReader handler, String rootName) {
        String file = handler.file;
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

    /** A declared attribute has a default, which would be added to every element of its kind. */
    @Override
    public void attributeDecl(String element, String name, String type, @Nullable String mode, @Nullable String value) {
        throw here(element).error("XML declarations are not read; Tiled writes none");
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        Element element = here(name);
        if (open.size() > DEEPEST_NESTING) {
            throw element.error("too large: the elements of a Tiled file may be nested " + DEEPEST_NESTING + " deep");
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            element.set(attributes.getQName(i), attributes.getValue(i));
        }
        allowance.take(element);
        open.getFirst().add(element);
        open.push(element);
        text.clear();
        latest.setLength(0);
        bytesOfTag = 0;
    }

    /** Long text is kept in pieces, as one buffer would need three times its size while it grew. */
    @Override
    public void characters(char[] letters, int start, int length) {
        if (latest.append(letters, start, length).length() > PIECE_OF_TEXT) {
            text.add(latest.toString());
            latest.setLength(0);
        }
        bytesOfTag = 0;
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        Element element = open.pop();
        text.add(latest.toString());
        element.text = element.children.isEmpty() ? String.join("", text) : "";
        text.clear();
        latest.setLength(0);
    }

    private Element here(String name) {
        return new Element(name, new DataNode.Place(file, locator.getLineNumber(), ""));
    }
}
