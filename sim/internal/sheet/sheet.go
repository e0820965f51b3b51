// Package sheet is the container of snapshots: named tables of integers with
// named columns, so that a later release can pick out what it still knows.
//
//	snapshot = "FOGS", version, sheet*, checksum (xxHash64, little-endian, of all before it)
//	sheet    = text name, uvarint columns, text*, uvarint length, the cells as varints, row by row
//	text     = uvarint length, UTF-8
//
// A sheet with no columns holds plain bytes.
package sheet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/internal/binread"
)

// Version is the format that Writer writes. Format 2 has more columns than format 1 and is otherwise the same:
// its number keeps a release that would drop them from reading it.
const Version = 2

const magic = "FOGS"

// ErrDamaged means that a snapshot is not as it was written.
var ErrDamaged = errors.New("the snapshot is damaged")

// Writer builds a snapshot.
type Writer struct {
	out, cells []byte
}

// Reset starts a snapshot in the writer's old memory.
func (w *Writer) Reset() { w.out = append(append(w.out[:0], magic...), Version) }

// Cell adds a number to the sheet that the next Sheet closes.
func (w *Writer) Cell(v int64) { w.cells = binary.AppendVarint(w.cells, v) }

// Sheet writes the cells added since the last one.
func (w *Writer) Sheet(name string, columns []string) {
	w.out = binary.AppendUvarint(appendText(w.out, name), uint64(len(columns)))
	for _, column := range columns {
		w.out = appendText(w.out, column)
	}
	w.out = appendText(w.out, w.cells)
	w.cells = w.cells[:0]
}

// Bytes writes a sheet of plain bytes.
func (w *Writer) Bytes(name string, data []byte) {
	w.out = appendText(append(appendText(w.out, name), 0), data)
}

// Finish returns the snapshot, which is valid until Reset, and its checksum.
func (w *Writer) Finish() ([]byte, uint64) {
	sum := xxhash.Sum64(w.out)
	w.out = binary.LittleEndian.AppendUint64(w.out, sum)
	return w.out, sum
}

func appendText[T string | []byte](dst []byte, text T) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(text))), text...)
}

// Sheet is one table of a snapshot. One that the snapshot lacks is empty.
type Sheet struct {
	Columns []string
	// Cells go row by row.
	Cells []int64
	Bytes []byte
}

// Len counts the rows.
func (s Sheet) Len() int { return len(s.Cells) / max(1, len(s.Columns)) }

// Rows goes through the rows.
func (s Sheet) Rows() iter.Seq[[]int64] { return slices.Chunk(s.Cells, max(1, len(s.Columns))) }

// Read returns a snapshot's sheets by name. They refer to the snapshot.
func Read(snapshot []byte) (map[string]Sheet, error) {
	return each(snapshot, readSheet)
}

// Digests returns a hash of each of a snapshot's sheets, columns and cells, by name.
func Digests(snapshot []byte) (map[string]uint64, error) {
	return each(snapshot, func(r *binread.Reader) uint64 {
		start := r.Rest()
		for range r.Count() + 1 {
			r.Bytes()
		}
		return xxhash.Sum64(start[:len(start)-r.Len()])
	})
}

func each[T any](snapshot []byte, read func(*binread.Reader) T) (map[string]T, error) {
	body, marked := bytes.CutPrefix(snapshot, []byte(magic))
	end := len(snapshot) - 8
	switch {
	case !marked || len(body) < 9:
		return nil, errors.New("this is not a snapshot of a battle")
	case body[0] > Version:
		return nil, fmt.Errorf("the snapshot has format %d, and this release reads up to %d", body[0], Version)
	case xxhash.Sum64(snapshot[:end]) != binary.LittleEndian.Uint64(snapshot[end:]):
		return nil, ErrDamaged
	}
	r := binread.New(body[1 : len(body)-8])
	sheets := map[string]T{}
	for r.Len() > 0 {
		name := string(r.Bytes())
		sheets[name] = read(&r)
	}
	if r.Failed() {
		return nil, ErrDamaged
	}
	return sheets, nil
}

func readSheet(r *binread.Reader) (s Sheet) {
	s.Columns = make([]string, r.Count())
	for i := range s.Columns {
		s.Columns[i] = string(r.Bytes())
	}
	data := r.Bytes()
	if len(s.Columns) == 0 {
		return Sheet{Bytes: data}
	}
	s.Cells = make([]int64, 0, len(data))
	cells := binread.New(data)
	for cells.Len() > 0 {
		s.Cells = append(s.Cells, cells.Int64())
	}
	if cells.Failed() || len(s.Cells)%len(s.Columns) != 0 {
		r.Fail()
		return Sheet{}
	}
	return s
}
