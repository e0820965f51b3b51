// Package architecture_test holds the module to its architecture: which package may
// import which, and what the deterministic core may not do.
package architecture_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

const module = gosource.Module

type pkg = gosource.Package

// within reports whether path is the folder or lies below it.
func within(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

// isInternal reports whether Go keeps other modules from importing a folder.
func isInternal(folder string) bool { return slices.Contains(strings.Split(folder, "/"), "internal") }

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
