package levelwright.workbook.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import org.apache.poi.util.XMLHelper;

/** Streams one XML part of an XLSX file. It stands on a start tag. */
final class SpreadsheetXml {
    /** How a workbook writes a character that XML does not allow. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    interface ElementReader {
        void read(SpreadsheetXml xml) throws IOException;
    }

    private final XMLStreamReader xml;

    private SpreadsheetXml(XMLStreamReader xml) {
        this.xml = xml;
    }

    /** Hands each start tag to the reader, which may read on to the element's end. Closes the stream. */
    static void forEachElement(InputStream part, ElementReader reader) throws IOException {
        try (part) {
            SpreadsheetXml document =
                    new SpreadsheetXml(XMLHelper.newXMLInputFactory().createXMLStreamReader(part));
            while (document.nextTagWithin("")) {
                reader.read(document);
            }
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    /** Text as an element's content, in ASCII. */
    static String escaped(String text) {
        StringBuilder ascii = new StringBuilder();
        ESCAPE.matcher(text).replaceAll("_x005F$0").codePoints().forEach(code -> {
            if ((code < ' ' && code != '\n' && code != '\t')
                    || (code >= 0xD800 && code <= 0xDFFF)
                    || code == 0xFFFE
                    || code == 0xFFFF) {
                ascii.append(String.format(Locale.ROOT, "_x%04X_", code));
            } else if (code > '~' || "<>&".indexOf(code) >= 0) {
                ascii.append("&#").append(code).append(';');
            } else {
                ascii.append((char) code);
            }
        });
        return ascii.toString();
    }

    /** An element's text. That of a string is in its {@code t} elements, less the pronunciation guides in {@code rPh}. */
    String text() throws IOException {
        String element = xml.getLocalName();
        boolean inText = !element.equals("si") && !element.equals("is");
        boolean inGuide = false;
        StringBuilder text = new StringBuilder();
        while (nextWithin(element)) {
            if (xml.hasName() && xml.getLocalName().equals("rPh")) {
                inGuide = xml.isStartElement();
            } else if (xml.hasName()) {
                inText = xml.isStartElement() && xml.getLocalName().equals("t");
            } else if (inText && !inGuide && (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA)) {
                text.append(xml.getText());
            }
            if (text.length() > Limits.FILE_BYTES) {
                throw new BadInputException("a cell holds more text than the limit of 16 MB");
            }
        }
        return unescaped(text.toString());
    }

    /** With a line break for {@code _x000a_}, and so on. */
    static String unescaped(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Empty if the element has none. */
    String name() {
        return xml.getLocalName();
    }

    /** Its own namespace for an empty prefix. Empty if there is none. */
    String namespace(String prefix) {
        return Objects.requireNonNullElse(prefix.isEmpty() ? xml.getNamespaceURI() : xml.getNamespaceURI(prefix), "");
    }

    /** Empty if the element has none. */
    String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    boolean isOn(String attribute) {
        return attribute(attribute).equals("1") || attribute(attribute).equals("true");
    }

    int whole(String attribute, int absent) {
        String text = attribute(attribute);
        return text.isEmpty() ? absent : Integer.parseInt(text);
    }

    /** For what only changes the look, so a text that is no number counts as absent. */
    double number(String attribute, double absent) {
        String text = attribute(attribute);
        try {
            double number = text.isEmpty() ? absent : Double.parseDouble(text);
            return Double.isFinite(number) ? number : absent;
        } catch (NumberFormatException e) {
            return absent;
        }
    }

    /** Moves to the next start tag, unless the element of this name ends first. */
    boolean nextTagWithin(String element) throws IOException {
        while (nextWithin(element)) {
            if (xml.isStartElement()) {
                return true;
            }
        }
        return false;
    }

    private boolean nextWithin(String element) throws IOException {
        try {
            return xml.hasNext() && (xml.next() != XMLStreamConstants.END_ELEMENT || !name().equals(element));
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }
}
