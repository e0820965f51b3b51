// Package architecture_test checks the rules that keep the module in shape: which packages are
// public, which may import which, and what the deterministic core may not do. Start at
// public_test.go and imports_test.go. Each check also has a test on samples, to prove that it can fail.
package architecture_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

const module = gosource.Module

// within reports whether path is the folder or lies below it.
func within(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

// isInternal reports whether Go keeps other modules from importing a folder.
func isInternal(folder string) bool { return slices.Contains(strings.Split(folder, "/"), "internal") }

// folderOf returns a package's folder in the module, and false for another module's.
func folderOf(importPath string) (string, bool) {
	return strings.TrimPrefix(importPath, module+"/"), within(importPath, module)
}

// expectProblem checks that a sample has problems that all mention want, or none if want is empty.
func expectProblem(t *testing.T, sample string, problems []string, want string) {
	t.Helper()
	if want != "" && len(problems) == 0 {
		t.Errorf("%s: passed, want %q", sample, want)
	}
	for _, problem := range problems {
		if want == "" || !strings.Contains(problem, want) {
			t.Errorf("%s: got %q, want %q", sample, problem, want)
		}
	}
}
