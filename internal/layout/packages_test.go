// Package layout_test holds the module to its architecture: which package may
// import which, and what the deterministic core may not do.
package layout_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	module     = "github.com/fogline/fogline"
	moduleRoot = "../.."
)

// pkg is what go list says of a package.
type pkg struct {
	ImportPath, Dir, Export            string
	GoFiles, IgnoredGoFiles            []string
	Imports, TestImports, XTestImports []string
}

func goList(t *testing.T, args ...string) []pkg {
	t.Helper()
	watchSources(t)
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), "go", append([]string{"list", "-json"}, args...)...)
	command.Dir, command.Stderr = moduleRoot, &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	var packages []pkg
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p pkg
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	if len(packages) == 0 {
		t.Fatalf("go list %v found nothing", args)
	}
	return packages
}

// watchSources reads every folder of source. The test cache does not see what
// a child process reads, and would otherwise repeat a pass after an edit.
func watchSources(t *testing.T) {
	err := filepath.WalkDir(moduleRoot, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// within reports whether path is the folder or lies below it.
func within(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

// folderOf returns a package's folder in the module, and false for another module's.
func folderOf(importPath string) (string, bool) {
	return strings.TrimPrefix(importPath, module+"/"), within(importPath, module)
}

// expectFault checks that a sample broke just one rule, or with want empty none.
func expectFault(t *testing.T, sample string, faults []string, want string) {
	t.Helper()
	if want != "" && len(faults) == 0 {
		t.Errorf("%s: passed, want %q", sample, want)
	}
	for _, fault := range faults {
		if want == "" || !strings.Contains(fault, want) {
			t.Errorf("%s: got %q, want %q", sample, fault, want)
		}
	}
}
