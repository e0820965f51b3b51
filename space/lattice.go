package space

// A Lattice divides a map into square cells, numbered row by row. A position off the map belongs to
// the nearest cell.
type Lattice struct {
	Cols, Rows int
	shift      uint8
}

// NewLattice returns a lattice that covers size with cells that are 2^pxShift px wide.
func NewLattice(size Vec, pxShift uint8) Lattice {
	shift := pxShift + pxBits
	return Lattice{Cols: int((size.X-1)>>shift) + 1, Rows: int((size.Y-1)>>shift) + 1, shift: shift}
}

// Len returns the number of cells.
func (l *Lattice) Len() int { return l.Cols * l.Rows }

// Locate returns the column and row that hold v.
func (l *Lattice) Locate(v Vec) (col, row int) {
	return Clamp(int(v.X>>l.shift), 0, l.Cols-1), Clamp(int(v.Y>>l.shift), 0, l.Rows-1)
}

// Cell returns the number of the cell that holds v.
func (l *Lattice) Cell(v Vec) int {
	col, row := l.Locate(v)
	return row*l.Cols + col
}

// Centre returns the middle of a cell.
func (l *Lattice) Centre(col, row int) Vec {
	half := Dist(1) << (l.shift - 1)
	return Vec{Dist(col)<<l.shift + half, Dist(row)<<l.shift + half}
}

// A Window is a rectangle of cells. It includes the column Right and the row Bottom.
type Window struct{ Left, Top, Right, Bottom int }

// Under returns the cells that area touches.
func (l *Lattice) Under(area Rect) (w Window) {
	w.Left, w.Top = l.Locate(area.Min)
	w.Right, w.Bottom = l.Locate(area.Max)
	// An inverted area has no cells, but Left and Right+1 must still be valid slice bounds.
	w.Right = max(w.Right, w.Left-1)
	return w
}
