package levelwright.workbook.io;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import javax.xml.stream.XMLStreamException;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.Workbook;
import levelwright.workbook.WorkbookLimits;
import org.apache.poi.poifs.filesystem.FileMagic;

/** Reads and writes a workbook in whichever format its bytes have. */
public final class WorkbookFile {
    /** A file's content, and what did not survive in it. */
    public static final class Written {
        private final byte[] bytes;
        private final List<String> warnings;

        Written(byte[] bytes, List<String> warnings) {
            this.bytes = bytes;
            this.warnings = List.copyOf(warnings);
        }

        public byte[] bytes() {
            return bytes.clone();
        }

        public List<String> warnings() {
            return warnings;
        }
    }

    private WorkbookFile() {}

    public static Workbook read(byte[] bytes, ProgressMonitor monitor) {
        WorkbookLimits.checkSize(bytes.length);
        try {
            return switch (FileMagic.valueOf(bytes)) {
                case OOXML -> XlsxWorkbookReader.read(bytes, monitor);
                case OLE2 -> XlsFile.read(bytes, monitor);
                default ->
                    throw new BadInputException(
                            "this is not an Excel workbook, whatever its name says. It may be a CSV table or a web page; open it in your spreadsheet, and save it as XLSX");
            };
        } catch (BadInputException | CancellationException e) {
            throw e;
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw new BadInputException(
                    "the workbook is damaged or cut short; open it in your spreadsheet, and save it again", e);
        }
    }

    /** Refuses an archive, given by the names of its parts, that is no XLSX workbook. {@code wanted} is what to save it as. */
    public static void checkKind(Collection<String> parts, String wanted) {
        if (parts.contains("content.xml")) {
            throw new BadInputException("this is an OpenDocument file; save it as " + wanted);
        }
        if (parts.contains("xl/workbook.bin")) {
            throw new BadInputException("this is a binary Excel workbook (XLSB); save it as " + wanted);
        }
        if (parts.stream().noneMatch(part -> Names.fold(part).startsWith("xl"))) {
            throw new BadInputException(
                    "this is an archive or a document, not an XLSX workbook; save the table as " + wanted);
        }
    }

    /** A copy of {@code original}, which was read as {@code workbook}, with these changes. */
    public static Written write(byte[] original, Workbook workbook, Map<CellAddress, CellChange> changes) {
        if (changes.isEmpty()) {
            return new Written(original, List.of());
        }
        try {
            return workbook.info().extension().equals("xls")
                    ? XlsFile.write(original, changes)
                    : XlsxWorkbookWriter.write(original, workbook, changes);
        } catch (IOException | XMLStreamException e) {
            throw new BadInputException(
                    "a part of the workbook is damaged; save it again from your spreadsheet, and reload it", e);
        }
    }
}
