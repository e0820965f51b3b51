package web_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/fogline/fogline/web"
)

func request(method, path, etag string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, nil)
	w := httptest.NewRecorder()
	r.Header.Set("If-None-Match", etag)
	web.Handler().ServeHTTP(w, r)
	return w
}

func TestServesThePageAndAllItLoads(t *testing.T) {
	paths := []string{"/"}
	links := regexp.MustCompile(`(?:src|href)="([^"]+)"`)
	for _, link := range links.FindAllStringSubmatch(request("GET", "/", "").Body.String(), -1) {
		paths = append(paths, "/"+link[1])
	}
	if len(paths) == 1 {
		t.Fatal("the page loads nothing")
	}
	for _, path := range paths {
		first := request("GET", path, "")
		policy := first.Header().Get("Content-Security-Policy")
		if first.Code != http.StatusOK || !strings.Contains(policy, "default-src 'self'") {
			t.Errorf("%s: status %d, headers %v", path, first.Code, first.Header())
		}
		if code := request("GET", path, first.Header().Get("ETag")).Code; code != http.StatusNotModified {
			t.Errorf("%s with a current copy: status %d", path, code)
		}
		if code := request("GET", path, `"of an older release"`).Code; code != http.StatusOK {
			t.Errorf("%s with an old copy: status %d", path, code)
		}
	}
}

func TestThePageKnowsItsBuild(t *testing.T) {
	if page := request("GET", "/", "").Body.String(); !strings.Contains(page, `name="build" content="`+web.Page()+`"`) {
		t.Errorf("build %s is not in the page:\n%s", web.Page(), page)
	}
}

func TestRefusesOtherRequests(t *testing.T) {
	if code := request("GET", "/bundle/", "").Code; code != http.StatusNotFound {
		t.Errorf("an unknown path: status %d", code)
	}
	if code := request("POST", "/", "").Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", code)
	}
}
