package levelwright.files.sheets;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Numbers;
import levelwright.core.io.FileFailure;
import levelwright.core.io.TextFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** Reads the sheets of a workbook, or the one of a text file. What a file is goes by its content, not its name. */
public final class SheetFile {
    private static final long MOST_UNPACKED = 4L << 30;
    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)[dmy]");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");

    private SheetFile() {}

    /** Those that hold anything. */
    public static List<Sheet> read(Path file) {
        byte[] start = start(file);
        boolean zipped = start.length == 4 && start[0] == 'P' && start[1] == 'K' && start[2] < 8;
        boolean oldExcel = start.length == 4 && start[0] == (byte) 0xD0 && start[1] == (byte) 0xCF;
        String text = zipped || oldExcel ? "" : TextFile.read(file);
        try {
            if (oldExcel) {
                throw new BadInputException("this is an old or password-protected Excel file; save it as XLSX or CSV");
            }
            List<Sheet> sheets = (zipped ? workbook(file) : List.of(DelimitedText.read(text)))
                    .stream().filter(sheet -> !sheet.lines().isEmpty()).toList();
            if (sheets.isEmpty()) {
                throw new BadInputException("the table is empty");
            }
            return sheets;
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** Nothing for a pipe, which can be read only once. */
    private static byte[] start(Path file) {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(4);
        } catch (IOException e) {
            throw FileFailure.reading(file, e);
        }
    }

    private static List<Sheet> workbook(Path file) {
        try {
            checkSize(file);
            try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true))) {
                List<Sheet> sheets = new ArrayList<>();
                long cells = 0;
                for (org.dhatim.fastexcel.reader.Sheet each : book.getSheets().toList()) {
                    Sheet.Builder sheet = new Sheet.Builder();
                    try (Stream<Row> rows = each.openStream()) {
                        rows.forEach(row -> sheet.add(
                                row.getRowNum(),
                                row.stream().map(SheetFile::entry).toList()));
                    }
                    sheets.add(sheet.build(each.getName(), false));
                    cells += sheets.get(sheets.size() - 1).lines().stream()
                            .mapToInt(line -> line.entries().size())
                            .sum();
                    if (cells > Limits.TABLE_CELLS) {
                        throw new BadInputException(Numbers.fill(
                                "the workbook is past the limit of {} cells; save the one sheet by itself",
                                Limits.TABLE_CELLS));
                    }
                }
                return sheets;
            }
        } catch (BadInputException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            throw new BadInputException("a sheet holds far more text than the limit of 16 MB", e);
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(
                    "this is not an XLSX workbook, or it is damaged; save it again as XLSX or CSV", e);
        }
    }

    /** Sheets are streamed, but the other parts are held in memory, so those are measured as they really unpack. */
    private static void checkSize(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (Files.size(file) > MOST_UNPACKED
                    || zip.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_UNPACKED) {
                throw new BadInputException("the workbook is larger than the limit of 4 GB");
            }
            for (ZipEntry part : zip.stream()
                    .filter(entry -> entry.getName().matches("(?i).*(sharedStrings|styles|workbook)\\.xml"))
                    .toList()) {
                try (InputStream in = zip.getInputStream(part)) {
                    if (in.skip(Limits.FILE_BYTES + 1L) > Limits.FILE_BYTES) {
                        throw new BadInputException(
                                "the workbook's text is larger than the limit of 16 MB; save the one sheet as CSV");
                    }
                }
            }
        }
    }

    private static Sheet.SheetCell entry(@Nullable Cell cell) {
        if (cell == null) {
            return Sheet.SheetCell.EMPTY;
        }
        if (cell.getValue() instanceof BigDecimal number) {
            String format = LITERALS.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                    .replaceAll("");
            int builtIn = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
            if (DATE_FORMAT.matcher(format).find() || (builtIn >= 14 && builtIn <= 22)) {
                return Sheet.SheetCell.of(
                        LocalDate.of(1899, 12, 30).plusDays(number.intValue()).toString(), Sheet.Kind.DATE);
            }
            // A spreadsheet keeps fifteen digits; any more are noise from binary fractions.
            BigDecimal rounded = new BigDecimal(number.doubleValue())
                    .round(new MathContext(15))
                    .stripTrailingZeros();
            boolean percent = format.contains("%") || builtIn == 9 || builtIn == 10;
            return Sheet.SheetCell.of(
                    percent ? rounded.movePointRight(2).toPlainString() + "%" : rounded.toPlainString(),
                    Sheet.Kind.NUMBER);
        }
        if (cell.getType() == CellType.FORMULA && cell.getRawValue() == null) {
            return Sheet.SheetCell.of("=" + cell.getFormula(), Sheet.Kind.TEXT);
        }
        return Sheet.SheetCell.of(
                cell.getType() == CellType.ERROR
                        ? Objects.requireNonNullElse(cell.getRawValue(), "#ERROR")
                        : cell.getText(),
                Sheet.Kind.TEXT);
    }
}
