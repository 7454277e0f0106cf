package levelwright.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import levelwright.workbook.io.WorkbookFile;
import org.apache.commons.io.FileUtils;

/**
 * Computes seeded formulas at several inputs, here and in LibreOffice Calc, and lists those that differ. It needs
 * {@code soffice}. Its arguments are the number of formulas, the seed, and a file in which to record Calc's results.
 */
public final class DifferentialCheck {
    private DifferentialCheck() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 10_000;
        List<FormulaGrammar.Formula> formulas =
                new FormulaGrammar(args.length > 1 ? Long.parseLong(args[1]) : 1).formulas(count);
        List<List<CellValue>> ours = DifferentialSheet.results(formulas.stream()
                .map(each -> new DifferentialSheet.Typed(each.text(), each.isArray()))
                .toList());
        List<Workbook> calc = byCalc(formulas.stream()
                .map(each -> new DifferentialSheet.Typed(each.twin(), each.twinIsArray()))
                .toList());
        List<String> record = new ArrayList<>();
        int differing = 0;
        int notLive = 0;
        for (int at = 0; at < count; at++) {
            FormulaGrammar.Formula formula = formulas.get(at);
            StringBuilder line = new StringBuilder((formula.isArray() ? "{" : "=") + formula.text());
            List<String> differences = new ArrayList<>();
            boolean live = true;
            for (int inputs = 0; inputs < calc.size(); inputs++) {
                CellValue own = ours.get(inputs).get(at);
                String theirs = DifferentialSheet.recorded(calc.get(inputs).savedValue(DifferentialSheet.place(at)));
                line.append('\t').append(theirs);
                if (own instanceof CellValue.Unknown) {
                    live = false;
                } else if (!DifferentialSheet.agrees(own, theirs)) {
                    differences.add(
                            DifferentialSheet.INPUTS.get(inputs) + " " + own.plain() + " here, " + theirs + " in Calc");
                }
            }
            if (!differences.isEmpty()) {
                differing++;
                System.out.println((formula.isArray() ? "{" : "=") + formula.text() + "\t" + differences.get(0));
            }
            notLive += live ? 0 : 1;
            record.add(line.toString());
        }
        System.out.printf(
                Locale.ROOT,
                "%,d formulas at %d sets of inputs: %d differ, and %d are not live%n",
                count,
                calc.size(),
                differing,
                notLive);
        if (args.length > 2) {
            Files.write(Path.of(args[2]), record);
        }
        System.exit(differing == 0 ? 0 : 1);
    }

    /** The workbook as Calc saves it, for each set of inputs. */
    private static List<Workbook> byCalc(List<DifferentialSheet.Typed> formulas)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("differential");
        try {
            List<byte[]> files = DifferentialSheet.INPUTS.stream()
                    .map(inputs -> DifferentialSheet.bytes(formulas, inputs))
                    .toList();
            return LibreOffice.saved(folder, files).stream()
                    .map(saved -> WorkbookFile.read(saved, ProgressMonitor.NONE))
                    .toList();
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }
}
