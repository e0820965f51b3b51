// Package snapfile is the file format of snapshots. A snapshot is a list of named sections. Each is
// a table of integers with named columns, so that a later release can pick out the ones that it
// knows.
//
//	snapshot = "FOGS", version, section*, checksum (xxHash64, little-endian, of all before it)
//	section  = text name, uvarint columns, text*, uvarint length, the cells as varints, row by row
//	text     = uvarint length, UTF-8
//
// A section with no columns holds plain bytes. Start at Writer and Read.
package snapfile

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

// version is the format that Writer writes. Format 2 only adds columns to format 1. It has its own
// number so that an older release, which would drop those columns, refuses to read it.
const version = 2

const magic = "FOGS"

// ErrDamaged means that a snapshot is corrupt.
var ErrDamaged = errors.New("the snapshot is damaged")

// Writer builds a snapshot.
type Writer struct {
	out, cells []byte
}

// Reset starts a new snapshot, reusing the writer's memory.
func (w *Writer) Reset() { w.out = append(append(w.out[:0], magic...), version) }

// Cell adds a number to the current section.
func (w *Writer) Cell(v int64) { w.cells = binary.AppendVarint(w.cells, v) }

// EndSection writes the cells that were added since the last section.
func (w *Writer) EndSection(name string, columns []string) {
	w.out = binary.AppendUvarint(appendText(w.out, name), uint64(len(columns)))
	for _, column := range columns {
		w.out = appendText(w.out, column)
	}
	w.out = appendText(w.out, w.cells)
	w.cells = w.cells[:0]
}

// Bytes writes a section of plain bytes.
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

// A Section is one table of a snapshot. The zero Section stands for a missing one, and has no rows.
type Section struct {
	Columns []string
	// Cells holds the numbers, row by row.
	Cells []int64
	// Bytes is the content of a section that has no columns.
	Bytes []byte
}

// Len counts the rows.
func (s Section) Len() int { return len(s.Cells) / max(1, len(s.Columns)) }

// Rows iterates over the rows.
func (s Section) Rows() iter.Seq[[]int64] { return slices.Chunk(s.Cells, max(1, len(s.Columns))) }

// Read returns a snapshot's sections by name. Their Bytes share the snapshot's memory.
func Read(snapshot []byte) (map[string]Section, error) {
	return readSections(snapshot, readSection)
}

// Digests returns a hash of each section's columns and cells, by name.
func Digests(snapshot []byte) (map[string]uint64, error) {
	return readSections(snapshot, func(r *binread.Reader) uint64 {
		start := r.Rest()
		for range r.Count() + 1 {
			r.Bytes()
		}
		return xxhash.Sum64(start[:len(start)-r.Len()])
	})
}

func readSections[T any](snapshot []byte, read func(*binread.Reader) T) (map[string]T, error) {
	body, marked := bytes.CutPrefix(snapshot, []byte(magic))
	end := len(snapshot) - 8
	switch {
	case !marked || len(body) < 9:
		return nil, errors.New("this is not a snapshot of a battle")
	case body[0] > version:
		return nil, fmt.Errorf("the snapshot has format %d, and this release reads up to %d", body[0], version)
	case xxhash.Sum64(snapshot[:end]) != binary.LittleEndian.Uint64(snapshot[end:]):
		return nil, ErrDamaged
	}
	r := binread.New(body[1 : len(body)-8])
	sections := map[string]T{}
	for r.Len() > 0 {
		name := string(r.Bytes())
		sections[name] = read(&r)
	}
	if r.Failed() {
		return nil, ErrDamaged
	}
	return sections, nil
}

func readSection(r *binread.Reader) (s Section) {
	s.Columns = make([]string, r.Count())
	for i := range s.Columns {
		s.Columns[i] = string(r.Bytes())
	}
	data := r.Bytes()
	if len(s.Columns) == 0 {
		return Section{Bytes: data}
	}
	s.Cells = make([]int64, 0, len(data))
	cells := binread.New(data)
	for cells.Len() > 0 {
		s.Cells = append(s.Cells, cells.Int64())
	}
	if cells.Failed() || len(s.Cells)%len(s.Columns) != 0 {
		r.Fail()
		return Section{}
	}
	return s
}
