package space

// Lattice cuts a map into square cells, numbered row by row. A place off the
// map belongs to the nearest cell.
type Lattice struct {
	Cols, Rows int
	shift      uint8
}

// NewLattice covers size with cells of 2^pxShift px.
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

// Window is a block of cells, its last column and row included.
type Window struct{ Left, Top, Right, Bottom int }

// Under returns the cells that area touches.
func (l *Lattice) Under(area Rect) (w Window) {
	w.Left, w.Top = l.Locate(area.Min)
	w.Right, w.Bottom = l.Locate(area.Max)
	w.Right = max(w.Right, w.Left-1) // An area that is inside out has no cells, and must still slice a row.
	return w
}
