// Package rules holds the types that a game's code shares with its rule files. It also reads those
// files from a folder, for sim.LoadFiles.
//
// A component declares its settings as a spec, which is a struct whose fields have tags:
//
//	Speed space.Speed `rule:"speed" default:"100" max:"500" doc:"Top speed."`
//
// A setting with no default is required. The field's type gives its unit:
// space.Dist is written in px, space.Speed in px/s, space.Accel in px/s²,
// space.Turn in degrees, space.Spin in degrees/s, space.SpinAccel in degrees/s²,
// space.Ticks as 250ms, 1.2s or 5m, and space.Ratio as 0.5 or 50%. Fields may also
// be int32, bool, string, map[string]string, Kind, ItemName, CurrencyName, Behaviour, structs
// and slices.
// A number must be at least 0, unless a min tag says otherwise. If the spec has a method Check()
// error, it is called after the settings are read. The other tags are:
//
//   - `of:"low,high"` makes an integer a choice of words. The field gets the word's index.
//   - `with:"body"` names a component that a Kind must have.
//   - `named:"true"` reads a slice of structs from a mapping. Each key goes into the field Name.
//   - `exact:"true"` sends clients the value as the engine rounded it, not as it was written.
//   - `secret:"true"` keeps a setting, and everything inside it, from clients. They receive every
//     other setting of a kind.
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

// A Kind identifies a template for objects, by its index in the rule files. A spec's Kind field is
// written as the kind's name.
type Kind int16

// An ItemName is a setting that names a counted item of the economy.
type ItemName string

// A CurrencyName is a setting that names a currency of the economy.
type CurrencyName string

// File is one rule file.
type File struct {
	Name string
	Data []byte
}

// Read returns the YAML files in a folder and its subfolders, sorted by name. It skips hidden files
// and folders, such as an editor's backups.
func Read(folder fs.FS) (files []File, err error) {
	var usage quota.Usage
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err != nil || hidden || entry.IsDir() || !IsFileName(name):
			return err
		}
		file, err := readFile(folder, name, &usage)
		files = append(files, file)
		return err
	})
	return files, err
}

// IsFileName reports whether name has a rule file's extension, .yaml or .yml.
func IsFileName(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

// ReadFile reads one rule file, with the same size limit as Read.
func ReadFile(folder fs.FS, name string) (File, error) {
	return readFile(folder, name, new(quota.Usage))
}

func readFile(folder fs.FS, name string, usage *quota.Usage) (File, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(folder, name); err == nil && !info.Mode().IsRegular() {
		return File{}, Faults{{File: name, Line: 1, Cause: "this is not a plain file"}}
	}
	file, err := folder.Open(name)
	if err != nil {
		return File{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, quota.MaxFileBytes+1))
	if excess := usage.Add(len(data)); excess != nil {
		return File{}, Faults{{File: name, Line: 1, Cause: excess.Error()}}
	}
	return File{name, data}, err
}

// A Fault is one mistake in a rule file.
type Fault struct {
	File  string
	Line  int
	Cause string
}

// Error formats the mistake as "file:line: cause".
func (f Fault) Error() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause) }

// Faults is the error that lists all mistakes in a game's rule files.
type Faults []Fault

// Error lists one fault a line.
func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}
