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
	return each(snapshot, (*reader).sheet)
}

// Digests returns a hash of each of a snapshot's sheets, columns and cells, by name.
func Digests(snapshot []byte) (map[string]uint64, error) {
	return each(snapshot, func(r *reader) uint64 {
		start := r.rest
		for range r.count() + 1 {
			r.text()
		}
		return xxhash.Sum64(start[:len(start)-len(r.rest)])
	})
}

func each[T any](snapshot []byte, read func(*reader) T) (map[string]T, error) {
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
	r := reader{rest: body[1 : len(body)-8]}
	sheets := map[string]T{}
	for len(r.rest) > 0 {
		name := string(r.text())
		sheets[name] = read(&r)
	}
	if r.failed {
		return nil, ErrDamaged
	}
	return sheets, nil
}

type reader struct {
	rest   []byte
	failed bool
}

// count reads a number of things that each take at least a byte of the rest.
func (r *reader) count() int {
	v, n := binary.Uvarint(r.rest)
	if n <= 0 || v > uint64(len(r.rest)-n) {
		*r = reader{failed: true}
		return 0
	}
	r.rest = r.rest[n:]
	return int(v)
}

func (r *reader) text() []byte {
	n := r.count()
	text := r.rest[:n]
	r.rest = r.rest[n:]
	return text
}

func (r *reader) sheet() (s Sheet) {
	s.Columns = make([]string, r.count())
	for i := range s.Columns {
		s.Columns[i] = string(r.text())
	}
	data := r.text()
	if len(s.Columns) == 0 {
		return Sheet{Bytes: data}
	}
	cells := make([]int64, 0, len(data))
	for len(data) > 0 {
		v, n := binary.Varint(data)
		if n <= 0 {
			break
		}
		cells = append(cells, v)
		data = data[n:]
	}
	if len(data) > 0 || len(cells)%len(s.Columns) != 0 {
		*r = reader{failed: true}
		return Sheet{}
	}
	s.Cells = cells
	return s
}
