// The build puts the library itself beside this file.
import uPlot from "uplot";
export default uPlot;
