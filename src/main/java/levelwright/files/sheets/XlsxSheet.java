package levelwright.files.sheets;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.util.XMLHelper;

/** Streams one worksheet's XML into a sheet. A formula gives its saved result, and is calculated only if it has none. */
final class XlsxSheet {
    private static final int MOST_COLUMNS = 16_384;

    /** How a workbook writes a character that XML does not allow. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    interface ElementReader {
        void read(XMLStreamReader xml) throws XMLStreamException;
    }

    private final String name;
    private final List<String> strings;
    private final XlsxFormats formats;
    private final XlsxCalculator calculator;
    private final boolean calculatesOnLoad;
    private final Sheet.Builder rows = new Sheet.Builder();
    private final List<String> calculated = new ArrayList<>();
    private int row;

    /** {@code calculatesOnLoad} marks a workbook that a script wrote, where a formula's saved 0 is only a placeholder. */
    XlsxSheet(
            String name,
            List<String> strings,
            XlsxFormats formats,
            XlsxCalculator calculator,
            boolean calculatesOnLoad) {
        this.name = name;
        this.strings = strings;
        this.formats = formats;
        this.calculator = calculator;
        this.calculatesOnLoad = calculatesOnLoad;
    }

    Sheet read(PackagePart part, boolean hidden) throws IOException, XMLStreamException {
        forEachElement(part, xml -> {
            if (xml.getLocalName().equals("row")
                    && String.valueOf(xml.getNamespaceURI()).endsWith("/main")) {
                readRow(xml);
            }
        });
        Sheet sheet = rows.build(name, false, hidden);
        return calculated.isEmpty()
                ? sheet
                : sheet.withNotes(List.of("Formulas with no saved result were calculated here, so check them: "
                        + TableReader.brief(calculated)));
    }

    private void readRow(XMLStreamReader xml) throws XMLStreamException {
        row = attribute(xml, "r").isEmpty() ? row + 1 : Integer.parseInt(attribute(xml, "r"));
        boolean hidden = isOn(xml, "hidden");
        List<Sheet.SheetCell> cells = new ArrayList<>();
        int column = -1;
        while (nextWithin(xml, "row")) {
            if (xml.isStartElement() && xml.getLocalName().equals("c")) {
                String address = attribute(xml, "r");
                column = address.isEmpty()
                        ? column + 1
                        : CellReference.convertColStringToIndex(address.substring(0, (int)
                                address.chars().takeWhile(Character::isLetter).count()));
                if (column < cells.size() || column >= MOST_COLUMNS) {
                    throw new XMLStreamException("cell " + address + " is out of place");
                }
                Sheet.SheetCell cell = readCell(xml, column);
                if (!cell.text().isEmpty()) {
                    cells.addAll(Collections.nCopies(column - cells.size(), Sheet.SheetCell.EMPTY));
                    cells.add(cell);
                }
            }
        }
        rows.add(row, cells, hidden);
    }

    private Sheet.SheetCell readCell(XMLStreamReader xml, int column) throws XMLStreamException {
        String type = attribute(xml, "t");
        int style = attribute(xml, "s").isEmpty() ? 0 : Integer.parseInt(attribute(xml, "s"));
        String value = null;
        String formula = null;
        while (nextWithin(xml, "c")) {
            if (xml.isStartElement()) {
                switch (xml.getLocalName()) {
                    case "v", "is" -> value = text(xml);
                    case "f" -> formula = text(xml);
                    default -> {}
                }
            }
        }
        if (formula != null
                && (value == null
                        || (value.isEmpty() && !type.equals("str"))
                        || (calculatesOnLoad && value.matches("0(\\.0)?")))) {
            Optional<Sheet.SheetCell> result =
                    calculator.result(name, row - 1, column, number -> formats.cell(number, style));
            result.ifPresent(cell -> calculated.add(Sheet.letter(column) + row + " is " + Names.quote(cell.text())));
            return result.orElse(Sheet.SheetCell.of("=" + formula, Sheet.Kind.ERROR));
        }
        if (value == null || value.isBlank()) {
            return Sheet.SheetCell.EMPTY;
        }
        return switch (type) {
            case "s" -> Sheet.SheetCell.of(strings.get(Integer.parseInt(value.strip())), Sheet.Kind.TEXT);
            case "str", "inlineStr" -> Sheet.SheetCell.of(value, Sheet.Kind.TEXT);
            case "b" ->
                Sheet.SheetCell.of(Boolean.toString(!value.equals("0") && !value.equals("false")), Sheet.Kind.TEXT);
            case "e" -> Sheet.SheetCell.of(value, Sheet.Kind.ERROR);
            case "d" -> Sheet.SheetCell.of(value, Sheet.Kind.DATE);
            default -> formats.cell(Double.parseDouble(value), style);
        };
    }

    /** Hands each start tag to the reader, which may read on to the element's end. */
    static void forEachElement(PackagePart part, ElementReader reader) throws IOException, XMLStreamException {
        try (InputStream in = part.getInputStream()) {
            XMLStreamReader xml = XMLHelper.newXMLInputFactory().createXMLStreamReader(in);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    reader.read(xml);
                }
            }
        }
    }

    /** An element's text. That of a string is in its {@code t} elements, less the pronunciation guides in {@code rPh}. */
    static String text(XMLStreamReader xml) throws XMLStreamException {
        String element = xml.getLocalName();
        boolean inText = !element.equals("si") && !element.equals("is");
        boolean inGuide = false;
        StringBuilder text = new StringBuilder();
        while (nextWithin(xml, element)) {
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
        return text.indexOf("_x") < 0
                ? text.toString()
                : ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Empty if the element has none. */
    static String attribute(XMLStreamReader xml, String attribute) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
    }

    static boolean isOn(XMLStreamReader xml, String attribute) {
        return attribute(xml, attribute).equals("1")
                || attribute(xml, attribute).equals("true");
    }

    /** Moves on, and says whether the element is still open. */
    static boolean nextWithin(XMLStreamReader xml, String element) throws XMLStreamException {
        return xml.next() != XMLStreamConstants.END_ELEMENT
                || !xml.getLocalName().equals(element);
    }
}
