// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
function r(){let t=crypto.getRandomValues(new Uint8Array(20));return Array.from(t,n=>n.toString(16).padStart(2,"0")).join("")}export{r as a};
