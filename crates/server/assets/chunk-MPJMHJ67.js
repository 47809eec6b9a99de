// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{a as t}from"./chunk-EBKYFLFW.js";import{M as o,P as n,a as i}from"./chunk-SAM25KBP.js";function c({from:r}){return o(i,{children:[o(n,{icon:t,href:`${r}?format=xlsx`,children:"Excel"}),o(n,{icon:t,href:`${r}?format=csv`,children:"CSV"})]})}export{c as a};
