// Package rules holds what a game's author meets of rule files: reading them,
// their faults, and how a component's spec is declared.
//
// A spec is a struct whose fields carry tags:
//
//	Speed space.Speed `rule:"speed" default:"100" max:"500" doc:"Top speed."`
//
// A setting with no default is required. The field's type gives its unit:
// space.Dist is written in px, space.Speed in px/s, space.Accel in px/s²,
// space.Turn in degrees, space.Spin in degrees/s, space.SpinAccel in degrees/s²,
// space.Ticks as 250ms, 1.2s or 5m, and space.Ratio as 0.5 or 50%. Fields may also
// be int32, bool, string, map[string]string, Kind, Behaviour, structs and slices.
// A number is at least 0 unless min says otherwise. A spec with a method
// Check() error is checked by it too. The other tags are:
//
//   - `of:"low,high"` makes an integer a choice among words.
//   - `with:"body"` names a component that a Kind must have.
//   - `named:"true"` has a slice of structs written as a mapping, whose keys go into their field Name.
//   - `exact:"true"` tells clients the value as the engine rounded it, and not as it was written.
//   - `secret:"true"` keeps a setting, and all that is within it, from clients. They get every other setting of a kind.
//
// This package is public API: programs that use it keep compiling with later releases.
package rules

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/fogline/fogline/sim/internal/quota"
)

// Kind is a kind of object: its place in the order of the rule files.
type Kind int16

// File is one rule file.
type File struct {
	Name string
	Data []byte
}

// Read returns the YAML files of a folder and those below it, in order of
// name. Hidden files and folders, which editors leave about, are passed over.
func Read(folder fs.FS) (files []File, err error) {
	var tally quota.Tally
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err != nil || hidden || entry.IsDir() || !IsFileName(name):
			return err
		}
		file, err := readFile(folder, name, &tally)
		files = append(files, file)
		return err
	})
	return files, err
}

// IsFileName reports whether name ends as a rule file's does.
func IsFileName(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

// ReadFile returns one rule file.
func ReadFile(folder fs.FS, name string) (File, error) {
	return readFile(folder, name, new(quota.Tally))
}

func readFile(folder fs.FS, name string, tally *quota.Tally) (File, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(folder, name); err == nil && !info.Mode().IsRegular() {
		return File{}, Faults{{File: name, Line: 1, Cause: "this is not a plain file"}}
	}
	file, err := folder.Open(name)
	if err != nil {
		return File{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, quota.FileBytes+1))
	if excess := tally.Add(len(data)); excess != nil {
		return File{}, Faults{{File: name, Line: 1, Cause: excess.Error()}}
	}
	return File{name, data}, err
}

// Fault is one thing wrong with a rule file.
type Fault struct {
	File  string
	Line  int
	Cause string
}

func (f Fault) Error() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause) }

// Faults is all that is wrong with a game's rule files.
type Faults []Fault

// Error lists one fault a line.
func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}
