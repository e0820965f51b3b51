// Package browser holds the browser tests. Each starts a real server, and drives the stock client
// in headless Chromium with the mouse and the keyboard:
//
//	go test -tags long ./test/browser
//
// Start with harness_server_test.go and harness_window_test.go. A test waits for a JavaScript
// expression to hold, with await, and any error on the page's console fails it.
package browser
