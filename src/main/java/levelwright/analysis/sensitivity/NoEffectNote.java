package levelwright.analysis.sensitivity;

import java.util.List;
import java.util.Optional;
import levelwright.parameter.Address;
import levelwright.table.CellReference;

/**
 * Why a move changed nothing in sight, and where it does matter.
 *
 * @param blocker a setting whose present value keeps the move from mattering here
 * @param places a changed cell in each of a few views
 */
public record NoEffectNote(String reason, Optional<Address> blocker, List<Place> places) {
    public record Place(String title, CellReference cell) {}
}
