// Package docs holds the tests that keep the repository's Markdown files correct: every link leads somewhere, and
// every Go example is code that compiles. Start at links_test.go or examples_test.go.
package docs
