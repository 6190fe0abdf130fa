package web_test

import "testing"

func TestExhibitsInBrowsers(t *testing.T) {
	if testing.Short() {
		t.Skip("starts browsers")
	}
	_, node := publish(t)
	t.Log(node(t, "exhibit.test.js"))
}
